"""Tables in Jupyter."""


class Displayed:
    """Jupyter shows it as the tables of its report."""

    def _repr_html_(self) -> str:
        from nilai.reports.html import fragment

        return fragment(self)
