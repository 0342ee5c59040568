"""What holds for every test."""

import signal

# A background job begins with Ctrl-C ignored, and so would each program that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
