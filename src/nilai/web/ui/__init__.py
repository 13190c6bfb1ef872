"""The developer UI: pages, their JSON API, and the processes that run the user's code."""
