use super::super::convert::{Thrown, check, field, items, write, write_plain};
use super::super::network::NetworkHandle;
use super::{option, required, texts};
use crate::files::limits::MAX_BYTES;
use crate::files::{
    self, Choices, Dataset, GroupValues, InputFile, Names, Selected, Selection, Summary, TableChoice,
};
use js_sys::{ArrayBuffer, Object, Reflect, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Refuses a file by its size alone, since a copy of it might not fit in memory.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(name: &str, bytes: f64) -> Result<(), Thrown> {
    if bytes <= MAX_BYTES as f64 {
        return Ok(());
    }
    Err(JsError::new(&format!("{name}: it is larger than {} MB, which is the limit.", MAX_BYTES / 1_000_000)))
}

fn read_file(file: JsValue) -> Result<InputFile, Thrown> {
    check("a file", &file, &[], &["name", "bytes"])?;
    let name: String = required(option(&file, "name")?, "name", "the file's name")?;
    let given = field(&file, "bytes");
    let bytes =
        if given.is_instance_of::<ArrayBuffer>() { Ok(Uint8Array::new(&given)) } else { given.dyn_into() };
    let bytes = bytes
        .map_err(|_| JsError::new(&format!("bytes of {name} must be a Uint8Array or an ArrayBuffer")))?;
    check_file_size(&name, bytes.length().into())?;
    Ok(InputFile::new(name, bytes.to_vec()))
}

fn read_table_choice(choice: JsValue) -> Result<TableChoice, Thrown> {
    let keys = ["file", "sheet", "role", "header", "source", "target", "id", "separator"];
    check("each of tables", &choice, &[], &keys)?;
    Ok(TableChoice {
        file: option(&choice, "file")?,
        sheet: option(&choice, "sheet")?,
        role: option(&choice, "role")?,
        header: option(&choice, "header")?,
        source: option(&choice, "source")?,
        target: option(&choice, "target")?,
        id: option(&choice, "id")?,
        separator: option(&choice, "separator")?,
    })
}

fn read_choices(choices: Option<Ts<Choices>>) -> Result<Choices, Thrown> {
    let Some(choices) = choices.map(JsValue::from) else { return Ok(Choices::default()) };
    check("choices", &choices, &[], &["tables"])?;
    let tables = field(&choices, "tables");
    if tables.is_undefined() {
        return Ok(Choices::default());
    }
    Ok(Choices { tables: items("tables", &tables)?.iter().map(read_table_choice).collect::<Result<_, _>>()? })
}

pub(super) fn read_selection(selection: Ts<Selection>) -> Result<Selection, Thrown> {
    let selection = JsValue::from(selection);
    check("the selection", &selection, &[], &["attribute", "minority", "exclude", "directed"])?;
    Ok(Selection {
        attribute: required(option(&selection, "attribute")?, "attribute", "an attribute's name")?,
        minority: texts(&selection, "minority")?,
        exclude: texts(&selection, "exclude")?,
        directed: option(&selection, "directed")?,
    })
}

/// One string crosses to JavaScript far faster than a million.
pub(super) fn as_json(names: &Names) -> String {
    serde_json::to_string(&names.iter().collect::<Vec<_>>()).unwrap_throw()
}

/// Reads one network from `files`. An error about their contents has the fields of a `FileError`.
#[wasm_bindgen(js_name = readDataset)]
pub fn read_dataset(
    #[wasm_bindgen(unchecked_param_type = "readonly { name: string; bytes: Uint8Array | ArrayBuffer }[]")]
    files: &JsValue,
    choices: Option<Ts<Choices>>,
) -> Result<DatasetHandle, JsValue> {
    let choices = read_choices(choices)?;
    let files = items("files", files).map_err(Thrown::from)?;
    let files = files.iter().map(read_file).collect::<Result<Vec<_>, _>>()?;
    files::read_files(&files, &choices).map(DatasetHandle).map_err(|error| {
        let thrown = js_sys::Error::new(&error.message);
        let fields: Object = write(&error).js_value().unchecked_into();
        Object::assign(&thrown, &fields).into()
    })
}

#[wasm_bindgen(js_name = Dataset)]
pub struct DatasetHandle(pub(super) Dataset);

#[wasm_bindgen(js_class = Dataset)]
impl DatasetHandle {
    pub fn summary(&self) -> Ts<Summary> {
        write(self.0.summary())
    }

    #[wasm_bindgen(js_name = namesAsJson)]
    pub fn names_as_json(&self) -> String {
        as_json(self.0.names())
    }

    #[wasm_bindgen(
        unchecked_return_type = "{ network: Network; namesAsJson: string; values: GroupValues; notes: string[] }"
    )]
    pub fn select(&self, selection: Ts<Selection>) -> Result<Object, JsValue> {
        let Selected { network, names, groups, notes } =
            self.0.network(&read_selection(selection)?).map_err(Thrown::from)?;
        let selected = Object::new();
        for (key, value) in [
            ("network", NetworkHandle::from(network).into()),
            ("namesAsJson", as_json(&names).into()),
            ("values", write::<GroupValues>(&groups).into()),
            ("notes", write_plain(&notes)),
        ] {
            Reflect::set(&selected, &key.into(), &value)?;
        }
        Ok(selected)
    }
}
