"""The typed judge over HTTP, in Jev's dialect and TypeSafe's."""

from nilai.web.judge_api.routes import judge_app, judge_router

__all__ = ["judge_app", "judge_router"]
