//! A Jupyter notebook, read as a program.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

/// The format allows both.
#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// Its code cells as one program, if the text is a notebook.
pub fn notebook_code(text: &str) -> Option<String> {
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let code_cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    let sources: Vec<String> = code_cells
        .map(|cell| match cell.source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        })
        .collect();
    Some(sources.join("\n\n").split('\n').map(as_python).collect())
}

/// Lines that begin with % or ! are for the notebook. `%time` still runs what follows it.
fn as_python(line: &str) -> String {
    let line = line.strip_prefix("%time ").map_or(line, str::trim_start);
    [if line.starts_with(['%', '!']) { "# " } else { "" }, line, "\n"].concat()
}
