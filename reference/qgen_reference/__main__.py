import atexit
import gc
import sys


def main() -> None:
    # A third of a search's time would go on looking for garbage among modules, twice over.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from qgen_reference.cli import app

    # On Windows, typer would take a query's * and ? for patterns of file names.
    has_query = {"search", "content-discovery", "retrieve"}.intersection(sys.argv)
    app(prog_name="qgen", windows_expand_args=not has_query)


if __name__ == "__main__":
    main()
