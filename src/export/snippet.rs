//! What to paste into a post.

use super::Site;
use super::xml::escaped;
use crate::scene::decimal;
use crate::settings::{Choice, Key, Settings, Theme, check, look};
use engine::syntax::Language;

/// A phone may be given this much more height than a laptop, and both then get that one height.
const HARMLESS_SPARE_HEIGHT: f32 = 60.0;

/// A live figure, as a post is to have it.
pub struct Snippet<'a> {
    pub site: &'a Site,
    pub figure: &'a Settings,
    pub title: &'a str,
    /// Of its program, as that was chosen or guessed.
    pub language: Option<Language>,
    pub height: f32,
    pub phone_height: f32,
}

impl Snippet<'_> {
    /// Those of the page that an iframe holds.
    pub fn framed(&self) -> Settings {
        let mut figure = self.figure.clone();
        figure.layout.embed = true;
        figure
    }

    /// Quoted attributes, a closing tag and no `style`, which is what Jekyll and MDX accept. It is not
    /// loaded lazily, since a far one would then not be ready to print.
    pub fn iframe(&self) -> String {
        let (source, title, height) =
            (escaped(&self.site.link(&self.framed())), escaped(self.title), decimal(self.height));
        format!(
            r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" frameborder="0"></iframe>"#
        )
    }

    /// The style holds the figure's place from before the script arrives. With empty lines around its
    /// code block, it also survives being pasted into Markdown.
    pub fn element(&self) -> String {
        let (script, attributes, title) =
            (escaped(&self.site.script()), self.attributes(), escaped(self.title));
        let [laptop, phone] = [self.height, self.phone_height].map(decimal);
        let height = match self.phone_height - self.height {
            ..=0.0 => format!("{laptop}px"),
            ..=HARMLESS_SPARE_HEIGHT => format!("{phone}px"),
            _ => format!("clamp({laptop}px,(680px - 100vw)*999,{phone}px)"),
        };
        // A filmstrip is as high as its rows, of which a narrow column has more.
        let style = match self.figure.figure.strip {
            Some(_) => format!("min-height:{laptop}px"),
            None => format!("min-height:var(--hanoi-height);--hanoi-height:{height}"),
        };
        let content = match (self.program(), self.site.public_link(&self.figure.as_page())) {
            (Some(program), _) => {
                let class = self
                    .language
                    .map(|language| format!(r#" class="language-{}""#, language.word()));
                let program = program.replace('&', "&amp;").replace('<', "&lt;");
                format!("\n<pre><code{}>{program}</code></pre>\n", class.unwrap_or_default())
            }
            (None, Some(link)) => format!(r#"  <a href="{}">{title}</a>"#, escaped(&link)),
            (None, None) => format!("  {title}"),
        };
        format!(
            "<script type=\"module\" src=\"{script}\"></script>\n<hanoi-tower{attributes} style=\"display:block;{style}\">\n{content}\n</hanoi-tower>"
        )
    }

    /// For a post that is baked, which adds the script and holds the place.
    pub fn markdown(&self) -> String {
        let attributes = self.attributes();
        let Some(program) = self.program() else {
            return format!("<hanoi-tower{attributes}></hanoi-tower>");
        };
        let longest_run =
            program.split(|character| character != '`').map(str::len).max().unwrap_or(0);
        let (fence, language) =
            ("`".repeat(longest_run.max(2) + 1), self.language.map_or("", Language::word));
        format!(
            "<hanoi-tower{attributes}>\n\n{fence}{language}\n{program}\n{fence}\n\n</hanoi-tower>"
        )
    }

    fn program(&self) -> Option<&str> {
        Some(self.figure.check.source.trim_end()).filter(|program| !program.is_empty())
    }

    /// Without what the code block says, or what an element does anyway.
    fn attributes(&self) -> String {
        let is_implied = |key: Key| {
            key == check::SOURCE
                || key == check::LANGUAGE && self.program().is_some()
                || key == look::THEME && self.figure.look.theme == Theme::Page
        };
        let pairs = self.figure.pairs().into_iter().filter(|&(key, _)| !is_implied(key));
        pairs.map(|(key, value)| format!(r#" {}="{}""#, key.name, escaped(&value))).collect()
    }
}

/// A picture that links to the live page, if there is one. Entities keep the alt text from being read as markup.
pub fn markdown_image(alt: &str, file: &str, link: Option<&str>) -> String {
    let as_text = |character: char| match character {
        '[' | ']' | '\\' | '*' | '_' | '$' | '~' | '|' => format!("&#{};", u32::from(character)),
        _ => escaped(&character.to_string()),
    };
    let image = format!("![{}]({file})", alt.chars().map(as_text).collect::<String>());
    match link {
        Some(link) => format!("[{image}]({})", link.replace('(', "%28").replace(')', "%29")),
        None => image,
    }
}
