use super::choice::choice;

choice!(
    /// A setting's name, in the order that links list them.
    Key {
        Disks = "n",
        Step = "step",
        From = "from",
        To = "to",
        Pegs = "pegs",
        Panels = "panels",
        Tree = "tree",
        Fold = "fold",
        Unfold = "unfold",
        Speed = "speed",
        Autoplay = "autoplay",
        Lang = "lang",
        Theme = "theme",
        Embed = "embed",
    }
);
