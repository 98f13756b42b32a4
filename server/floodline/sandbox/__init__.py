"""Starting and confining a process."""
