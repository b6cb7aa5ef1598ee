from jaeger_play.launcher.command import main

main(prog_name="jaeger-play")
