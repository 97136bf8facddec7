"""The one failure that the toolbox reports."""


class ToolboxError(Exception):
    """A failure whose message is one line that names the cause and the remedy."""
