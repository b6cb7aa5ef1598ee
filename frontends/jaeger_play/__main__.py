from jaeger_play.command import main

main(prog_name="jaeger-play")
