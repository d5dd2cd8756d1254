"""What it costs to have Python in the page: time to start, size, processor and memory."""
