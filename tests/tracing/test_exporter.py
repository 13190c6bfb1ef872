"""Our spans go where OpenTelemetry's variables say."""

import os
import subprocess
import sys

APP = "import nilai\nnilai.flow('shout')(lambda text: text.upper())('halo')"


def test_a_flow_outside_a_run_reaches_the_receiver(receiver, cli):
    settings = {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver}
    subprocess.run([sys.executable, "-c", APP], env=os.environ | settings, check=True)
    [row] = cli("eval:extractData", "shout", status=0).json
    assert (row["input"], row["output"]) == ("halo", "HALO")
