"""The typed judge over HTTP, in Jev's dialect and TypeSafe's."""
