"""What every agent here shares: its tools, and the two questions that it is asked."""

INSTRUCTIONS = "Anda petugas bank."
QUESTIONS = ["Berapa saldo rekening 123?", "Blokir kartu 456."]
FEES = "Biaya admin Rp5.000 per bulan."


def saldo(rekening: str) -> dict:
    """Saldo sebuah rekening."""
    return {"saldo": 150000}


def blokir(kartu: str, alasan: str) -> str:
    """Blokir sebuah kartu."""
    raise ValueError("kartu tidak dikenal")
