use super::choice;

choice!(
    /// A setting's name, in the order that links list them.
    Key {
        Mode = "mode",
        Disks = "n",
        Position = "position",
        Solver = "solver",
        Range = "range",
        Step = "step",
        Line = "line",
        From = "from",
        To = "to",
        Pegs = "pegs",
        Panels = "panels",
        Open = "open",
        Tree = "tree",
        Fold = "fold",
        Unfold = "unfold",
        Code = "code",
        Args = "args",
        Format = "format",
        Predict = "predict",
        Coach = "coach",
        Print = "print",
        Speed = "speed",
        Autoplay = "autoplay",
        Loop = "loop",
        Lang = "lang",
        Theme = "theme",
        Embed = "embed",
        Judge = "judge",
        Given = "given",
        Start = "start",
        Reading = "reading",
        Text = "text",
    }
);
