"""A Genkit app's own evaluator has a version, which an edit to a flow leaves alone."""

import pytest

from nilai.genkit.versions import AppSource

FILES = {
    "app.ts": """
        import { clean } from "./text";
        const ai = genkit({
          model: "gemini-one",
          plugins: [genkitEval({ judge: "judge-one" })],
        });
        const LIMIT = 200; // In characters.
        export const qa = ai.defineFlow("qa", async () => "answer one");
        ai.defineEvaluator({ name: "short" }, async (row) => {
          return { score: clean(row.output).length < LIMIT, reason: `a ) ${WHY}` };
        });
        ai.defineEvaluator({ name: "other" }, async () => ({ score: "other one" }));
    """,
    "text.ts": "export function clean(text) {\n  return text.trim();\n}\nconst WHY = 'why one';",
    "app.py": """
        def words(text):
            return text.split()

        async def count(row):
            return len(words(row.output)) // 2

        @ai.flow()
        async def qa(question):
            return "reply one"

        ai.define_evaluator(name="wordy", fn=count)
    """,
}
NAMES = ("short", "wordy", "genkitEval/faithfulness")


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("200", "100", {"short"}),
        ("trim", "trimEnd", {"short"}),
        ("why one", "why two", {"short"}),
        ("split()", "split(',')", {"wordy"}),
        ("// 2", "// 3", {"wordy"}),
        ("judge-one", "judge-two", {"genkitEval/faithfulness"}),
        *((old, "new", set()) for old in ("answer one", "reply one", "other one", "gemini-one")),
        ("In characters", "A remark", set()),
    ],
)
def test_it_changes_with_what_the_evaluator_uses(write, project, old, new, changed):
    def versions(old, new):
        for name, text in FILES.items():
            write(name, text.replace(old, new))
        return {name: AppSource(project).version_of(name) for name in NAMES}

    before, after = versions(old, old), versions(old, new)
    assert {name for name in NAMES if before[name] != after[name]} == changed
