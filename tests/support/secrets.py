"""What the tests of masking share."""

import zipfile

TAIL = "Zq9Xw4Lp7Rt2Vb8Nm3Kd6Hs1Jf5Gc0YaUe4Io7W"


ORDINARY = [
    "SELECT id FROM users WHERE password = ? OR password = $1",
    {"api_key": "string", "access_token": "expired"},
    {"name": "cookie", "value": "oatmeal"},
    "https://example.com:home/@sari and redis://cache:6379/a@b",
    {"cookie": "oatmeal"},
    {"cookie": "chocolate-chip", "secret": "The butler did it", "authorization": "approved"},
    {"has_password": False, "password": None, "api_key": "", "needs_password": "yes"},
    {"password": "Password must have 8 characters"},
    {"key": "PROJ-12345678", "sort_key": "created_at_2024", "next_page_token": TAIL},
    {"token": "internationalization", "tokens": ["covid-19-2020"], "max_tokens": 100},
    {"token": "1234-5678-9012-3456-7890", "pass": "true", "signature": "Budi Santoso"},
    "Reset your password: https://shop.id/reset or pass --token TOKEN to curl -u user:password",
    "Sorted customer_orders in postgres.",
    "Password: minimal 8 karakter. Token: gratis. The key: patience, the secret: time.",
    "Use postgres://user:password@localhost/db or postgres://app:${DB_PASS}@db.",
    "client = Client(api_key=os.environ['KEY'], token=token, password=get_password())",
    'Send "Authorization: Bearer YOUR_API_KEY", or {"api_key": "<your key>"}.',
    "The bearer of sk-learn-compatible-estimators, at http://shop:8080?mail=a@b.id&key=name",
    "Kata sandi, token, dan PIN jangan dibagikan.",
    ["password", "token", "secret"],
    ["password", "username"],
    {"password": ["This field is required."], "doc_key": "faq/refund-2024.md"},
    {"cookie": "choc-chip-2024", "signature": "Budi_Santoso_2024"},
    "Run `mysql -u root -p`, mysql -p shop, mysql -p$DB_PASS or ['mysql', '-p', 'shop'].",
    "docker run --name mysql -p3306:3306 mysql; mkdir -pv a; docker run mongo -p 27017:27017",
    "tokens.map(token => token.id); password => check(password); **Password:** at least 8",
    "Basic Understanding of ssh://git@host and Basic Accounting",
]


def all_bytes(folder):
    for path in folder.rglob("*"):
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as workbook:
                yield from map(workbook.read, workbook.namelist())
        elif path.is_file() and path.suffix not in (".py", ".pyc") and path.stem != "given":
            yield path.read_bytes()
