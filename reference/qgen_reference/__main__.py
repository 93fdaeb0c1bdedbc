from pytest_qgen.tools.main import main

if __name__ == "__main__":
    main()
