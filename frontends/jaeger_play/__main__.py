from jaeger_play.app.command import main

main(prog_name="jaeger-play")
