"""The local judge's decoder and adapters in transformers, to check and to time it against."""

import json

import torch
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModel

from nilai.judge.local.catalog import DECODER, fetch
from nilai.judge.local.readouts import weights_for
from nilai.judge.local.tree import Run
from nilai.judge.local.vocabulary import Vocabulary


class ReferenceDecoder:
    """The same layers in bfloat16. It reads each prompt whole."""

    def __init__(self):
        files = fetch(DECODER.model)
        self.vocabulary = Vocabulary(files["tokenizer.json"], DECODER)
        settings = json.loads(files["config.json"].read_bytes())
        settings["layer_types"] = settings["layer_types"][: DECODER.layers]
        config = AutoConfig.for_model(**settings | {"num_hidden_layers": DECODER.layers})
        with torch.device("meta"):
            self.network = AutoModel.from_config(config, dtype=torch.bfloat16)
        stored = load_file(files[DECODER.model.weights])
        named = {name.removeprefix("model."): weight for name, weight in stored.items()}
        self.network.load_state_dict(named, strict=False, assign=True)
        self.network.rotary_emb = type(self.network.rotary_emb)(config)
        self.network.norm = torch.nn.Identity()

    def runs(self, prompt):
        return self.vocabulary.plant(Run(), [prompt])[0].lineage

    @torch.no_grad()
    def last_state(self, prompt):
        runs, adapter = self.runs(prompt), weights_for(prompt.kind).adapter
        is_adapted = torch.tensor([[run.is_adapted] for run in runs for _ in run.tokens])

        def adapt(name):
            down, up = (torch.tensor(adapter[f"{name}.{key}"]).bfloat16() for key in ("down", "up"))
            return self.network.layers.get_submodule(name).register_forward_hook(
                lambda _, rows, result: result + rows[0] @ down @ up * is_adapted
            )

        hooks = [adapt(name) for name in {key.rpartition(".")[0] for key in adapter}]
        tokens = torch.tensor([[token for run in runs for token in run.tokens]])
        state = self.network(tokens).last_hidden_state[0, -1].float().numpy()
        for hook in hooks:
            hook.remove()
        return state
