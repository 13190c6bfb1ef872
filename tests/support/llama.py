"""A real chat server: llama.cpp with SmolLM2-135M-Instruct."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from support.programs import require

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

_LAYER_TENSORS = {
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "post_attention_layernorm": "ffn_norm",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}


@contextmanager
def llama_server(model=None, threads=1, slots=2, program="llama-server"):
    """Gives the server's URL, for OLLAMA_HOST or OPENAI_BASE_URL. It answers to any model name."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        require(program),
        "-m",
        model or gguf_file(),
        "--port",
        port,
        "--jinja",
        "-c",
        4096,
        "-np",
        slots,
        "-t",
        threads,
        "--no-warmup",
    ]
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        url = f"http://127.0.0.1:{port}"
        while not _is_ready(url):
            assert process.poll() is None, f"llama-server exited with {process.returncode}"
            time.sleep(0.1)
        yield url
    finally:
        process.kill()
        process.wait()


def _is_ready(url):
    try:
        with urllib.request.urlopen(f"{url}/health", timeout=5):
            return True
    except OSError:
        return False


def gguf_file():
    """The publisher's weights in llama.cpp's format, converted once and then cached."""
    from huggingface_hub import cached_assets_path, snapshot_download

    path = cached_assets_path("nilai", "tests") / "smollm2-135m-instruct-q8_0.gguf"
    if not path.exists():
        wanted = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
        partial = path.with_suffix(f".{os.getpid()}")
        folder = Path(snapshot_download(MODEL, allow_patterns=wanted))
        convert(folder / "model.safetensors", partial)
        partial.replace(path)
    return path


def convert(source, path, layers=None):
    """Write a Llama-style model, or only its lower `layers`, in 8 bits."""
    import gguf
    import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
    from safetensors.numpy import load_file

    folder = source.parent
    config = json.loads((folder / "config.json").read_bytes())
    layers = layers or config["num_hidden_layers"]
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(layers)
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    special = {token["content"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if layers == config["num_hidden_layers"]:  # Part of a model cannot chat.
        settings = json.loads((folder / "tokenizer_config.json").read_bytes())
        writer.add_chat_template(settings["chat_template"])

    names = {"model.embed_tokens": "token_embd", "model.norm": "output_norm"} | {
        f"model.layers.{layer}.{theirs}": f"blk.{layer}.{ours}"
        for layer in range(layers)
        for theirs, ours in _LAYER_TENSORS.items()
    }
    half_head = config["hidden_size"] // config["num_attention_heads"] // 2
    stored = load_file(source)
    stored.setdefault("model.norm.weight", stored["model.layers.0.input_layernorm.weight"])
    for theirs, name in names.items():
        weights = stored[f"{theirs}.weight"].astype("float32")
        # llama.cpp rotates neighbouring pairs, not the two halves of a head.
        if name.endswith(("attn_q", "attn_k")):
            weights = (
                weights.reshape(-1, 2, half_head, weights.shape[1])
                .swapaxes(1, 2)
                .reshape(weights.shape)
            )
        kind = (
            gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        )
        writer.add_tensor(f"{name}.weight", gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
