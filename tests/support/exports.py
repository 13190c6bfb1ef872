from nilai.formats.genkit_rows import read_result_rows


def read_results(path):
    return (result for result, _ in read_result_rows(path))
