"""The servers: the UI, the judge API and the receiver of traces."""
