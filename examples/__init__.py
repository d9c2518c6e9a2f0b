"""Programs that use cardrules through its public API alone."""
