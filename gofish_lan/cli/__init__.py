"""The command line has one module for each command, which is loaded only when it is run."""
