"""How a request gets from a client to the running test's handler. No pytest."""
