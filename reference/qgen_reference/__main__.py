import atexit
import gc


def main() -> None:
    # A third of a search's time would go on looking for garbage among modules, twice over.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from qgen_reference.cli import app

    app(prog_name="qgen")


if __name__ == "__main__":
    main()
