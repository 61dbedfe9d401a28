"""What is sent to a page. Each frame is built up from what its reader may see, never cut down from more."""
