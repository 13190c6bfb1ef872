"""Results that show themselves as the tables of their report."""


class Displayed:
    def _repr_html_(self) -> str:
        """For Jupyter."""
        return self._tables("html")

    def _tables(self, format: str) -> str:
        from nilai.reports import tables_of

        return tables_of(self, format)
