"""nginx with TLS on loopback, in front of a server."""

import socket
import subprocess
from contextlib import contextmanager

from support.processes import wait_until
from support.programs import require

# Host is left at nginx's default, the upstream's address, which is the harder case for the guards.
CONFIG = """
daemon off; master_process off; user nobody nogroup; pid {folder}/pid; events {{}}
http {{
  access_log off; client_max_body_size 128m;
  client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy;
  fastcgi_temp_path {folder}/fastcgi; uwsgi_temp_path {folder}/uwsgi; scgi_temp_path {folder}/scgi;
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/certificate.pem; ssl_certificate_key {folder}/key.pem;
    location / {{ proxy_pass {upstream}; }}
  }}
}}
"""
CERTIFY = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=nilai "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


@contextmanager
def tls_proxy(folder, upstream):
    """Gives its URL. Its certificate is certificate.pem in the folder."""
    subprocess.run(
        [require("openssl"), *CERTIFY.split()], cwd=folder, check=True, capture_output=True
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "nginx.conf").write_text(CONFIG.format(folder=folder, port=port, upstream=upstream))
    with subprocess.Popen([require("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]) as nginx:
        try:
            wait_until((folder / "pid").exists, nginx)
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()
