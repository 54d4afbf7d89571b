use crate::common::*;
use homophily::files::Role;
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The parts of a workbook whose sheets have these names and rows of XML.
pub fn parts(sheets: &[(&str, String)]) -> Vec<(String, Vec<u8>)> {
    let relation = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id='{id}' Type='{OFFICE}/{kind}' Target='{target}'/>")
    };
    let related = |relations: String| format!("<Relationships>{relations}</Relationships>");
    let each = |part: &dyn Fn(&str) -> String| sheets.iter().map(|(name, _)| part(name)).collect::<String>();
    let listed = each(&|name| format!("<sheet name='{name}' sheetId='1' r:id='{name}'/>"));
    let fixed = [
        ("[Content_Types].xml", "<Types/>".into()),
        ("_rels/.rels", related(relation("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", format!("<workbook xmlns:r='{OFFICE}'><sheets>{listed}</sheets></workbook>")),
        (
            "xl/_rels/workbook.xml.rels",
            related(each(&|name| relation(name, "worksheet", &format!("worksheets/{name}.xml")))),
        ),
        (
            "xl/sharedStrings.xml",
            format!("<sst uniqueCount='4000000000'><si><t>{}</t></si></sst>", "long".repeat(2000)),
        ),
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>".into(),
        ),
    ];
    let sheet = |rows| {
        format!("<worksheet><dimension ref='A1:XFD1048576'/><sheetData>{rows}</sheetData></worksheet>")
    };
    let sheets = sheets.iter().map(|(name, rows)| (format!("xl/worksheets/{name}.xml"), sheet(rows)));
    fixed
        .into_iter()
        .map(|(name, xml)| (name.to_string(), xml))
        .chain(sheets)
        .map(|(name, xml)| (name, xml.into()))
        .collect()
}

pub fn zipped(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Rows of XML from comma-separated lines. `@45000` is a date.
pub fn rows(lines: &str) -> String {
    let cell = |text: &str| match (text.strip_prefix('@'), text.parse::<f64>()) {
        (Some(day), _) => format!("<c s='1'><v>{day}</v></c>"),
        (_, Ok(_)) => format!("<c><v>{text}</v></c>"),
        _ => format!("<c t='inlineStr'><is><t>{text}</t></is></c>"),
    };
    lines
        .lines()
        .map(|line| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>()))
        .collect()
}

pub fn staff() -> Vec<(&'static str, String)> {
    vec![
        ("Notes", rows("Read me\nasked in,May")),
        ("People", rows("\n,Id,Team,Since\n,1,x,@45000\n,2.0,y,@45000\n,3,y")),
        (
            "Ties",
            rows("Who asks whom\n\nFrom,To\n1,2\n2,3")
                + "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>",
        ),
    ]
}

#[test]
fn sheets_find_their_roles() {
    let data = read_bytes("b.xlsx", zipped(&parts(&staff()))).unwrap();
    assert_eq!(
        [outline(&data), values(&data, "Team"), values(&data, "Since")],
        ["1-2 2-3", "y:2 x:1", "2023-03-15:2"]
    );
    let roles: Vec<_> = data.summary().tables.iter().map(|table| table.role.unwrap()).collect();
    assert_eq!(roles, [Role::Ignore, Role::Nodes, Role::Links]);
    assert_notes(&data, &["Did not use 1 table", "Notes"]);
}

#[test]
fn broken_workbooks_are_refused() {
    let whole = zipped(&parts(&staff()));
    assert_says(read_bytes("b.xlsx", &whole[..whole.len() / 2]).unwrap_err(), &["b.xlsx", "cut off"]);
    assert_says(read_bytes("b.zip", zipped(&[("a.csv".into(), "a,b".into())])).unwrap_err(), &["unpack it"]);
    assert_says(read_bytes("b.xls", *b"\xd0\xcf\x11\xe0").unwrap_err(), &["save it as"]);
    for cell in ["<c r='ZZZZZZZZ99999999999'><v>1</v></c>", "<c t='s'><v>7</v></c>"] {
        let book = zipped(&parts(&[("Ties", rows("a,b") + &format!("<row>{cell}</row>"))]));
        assert_says(read_bytes("b.xlsx", book).unwrap_err(), &["b.xlsx, sheet \"Ties\", row", "damaged"]);
    }
}

#[test]
fn a_header_further_down_a_sheet_is_no_link() {
    let sheet = |lines| read_bytes("b.xlsx", zipped(&parts(&[("Ties", rows(lines))])));
    assert_eq!(outline(&sheet("from,to\nann,bob\nfrom,to\nbob,cy").unwrap()), "ann-bob bob-cy");
    let stacked = sheet("from,to\nann,bob\n\nid,team\nann,x\nbob,y");
    assert_says(stacked.unwrap_err(), &["row 4", "second table"]);
}
