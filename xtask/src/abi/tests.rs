use super::*;

const HEADER: &str = "
#define NH_ABI_VERSION 2
#define NH_MAX_SLOTS 32
enum { NH_SHUT, NH_OPEN, NH_BROKEN = 7, };
typedef uint32_t nh_state;
typedef struct nh_def { uint32_t struct_size; float width; float height; uint32_t reserved; } nh_def;
typedef struct nh_event { uint64_t id; nh_state state; float value; uint64_t reserved; } nh_event;
int32_t nh_take(uint32_t slot, uint32_t count, struct nh_event *out);
int32_t nh_give(const char *item);
";
const END_OF_DEF: &str = "} nh_def";

fn header(changes: &[(&str, &str)]) -> Header {
    let change = |text: String, (from, to): &(&str, &str)| {
        assert_eq!(text.matches(from).count(), 1, "{from}");
        text.replace(from, to)
    };
    Header::parse(&changes.iter().fold(HEADER.into(), change)).unwrap()
}

fn record() -> String {
    rewritten("", &header(&[])).unwrap()
}

/// Each change, with the fact that its error names.
const BREAKS: &[(&str, &str, &str)] = &[
    ("int32_t nh_give(const char *item);", "", "function nh_give is gone"),
    ("nh_give", "nh_hand_over", "function nh_give is gone"),
    ("int32_t nh_give", "float nh_give", "function nh_give"),
    ("const char *item", "const char *item, float delay", "function nh_give"),
    ("const char *item", "char *item", "function nh_give"),
    ("uint32_t count", "uint64_t count", "function nh_take"),
    ("uint32_t slot, uint32_t count", "uint32_t count, uint32_t slot", "function nh_take"),
    ("NH_MAX_SLOTS 32", "NH_MAX_SLOTS 16", "constant NH_MAX_SLOTS"),
    ("#define NH_MAX_SLOTS 32", "", "constant NH_MAX_SLOTS is gone"),
    ("NH_SHUT,", "NH_SHUT, NH_AJAR,", "enum NH_OPEN"),
    ("= 7", "= 8", "enum NH_BROKEN"),
    ("NH_OPEN,", "", "enum NH_OPEN is gone"),
    ("typedef uint32_t", "typedef int32_t", "type nh_state"),
    ("float width; float height;", "float height; float width;", "field nh_def.width"),
    ("float width;", "int32_t width;", "field nh_def.width"),
    ("float width;", "float breadth;", "field nh_def.width is gone"),
    ("float width;", "float depth; float width;", "field nh_def.height"),
    ("float height; ", "", "field nh_def.height is gone"),
    ("uint32_t reserved;", "", "size nh_def"),
    ("uint32_t reserved;", "float corners[2];", "field nh_def.reserved"),
    (END_OF_DEF, "uint64_t key; } nh_def", "alignment nh_def"),
    ("} nh_event", "uint64_t key; } nh_event", "size nh_event"),
    ("uint64_t reserved;", "uint64_t a; uint64_t b;", "size nh_event"),
];

#[test]
fn each_kind_of_break_fails_the_check_and_is_not_recorded() {
    for &(from, to, fact) in BREAKS.iter().chain(&[("VERSION 2", "VERSION 1", "constant NH_ABI_VERSION")]) {
        let header = header(&[(from, to)]);
        for error in [ensure_recorded(&record(), &header).err(), rewritten(&record(), &header).err()] {
            let message = error.unwrap_or_else(|| panic!("`{from}` may become `{to}`")).to_string();
            assert!(message.contains("breaks the ABI") && message.contains(fact), "{message}");
        }
    }
}

/// Fails the check until it is recorded, and then passes.
fn recorded(changes: &[(&str, &str)]) -> String {
    let header = header(changes);
    assert!(ensure_recorded(&record(), &header).unwrap_err().to_string().contains("lacks these"), "{changes:?}");
    let text = rewritten(&record(), &header).unwrap();
    ensure_recorded(&text, &header).unwrap();
    text
}

#[test]
fn a_break_can_be_recorded_once_the_version_has_risen() {
    BREAKS.iter().for_each(|&(from, to, _)| _ = recorded(&[(from, to), ("VERSION 2", "VERSION 3")]));
}

#[test]
fn each_kind_of_addition_passes_once_it_is_recorded() {
    ensure_recorded(&record(), &header(&[])).unwrap();
    for change in [
        ("int32_t nh_give", "int32_t nh_drop(void); int32_t nh_give"),
        ("#define NH_MAX_SLOTS", "#define NH_MAX_HANDS 16\n#define NH_MAX_SLOTS"),
        ("= 7,", "= 7, NH_AJAR,"),
        ("int32_t nh_take", "typedef struct nh_ray { float x; } nh_ray; int32_t nh_take"),
        (END_OF_DEF, "float depth; } nh_def"),
        ("uint32_t reserved;", "float depth;"),
        ("uint64_t reserved;", "float delay; uint32_t reserved;"),
    ] {
        recorded(&[change]);
    }
}

#[test]
fn a_def_that_grows_must_still_be_accepted_at_its_oldest_size() {
    let grow = (END_OF_DEF, "float depth; } nh_def");
    let program = |changes: &[(&str, &str)]| witness(&Record::parse(&recorded(changes)).unwrap());
    assert!(program(&[grow]).contains("nh_def_init(&def, 16)"));
    assert!(program(&[grow, ("VERSION 2", "VERSION 3")]).contains("nh_def_init(&def, 20)"));
}

#[test]
fn padding_and_names_without_the_prefix_are_refused() {
    for (change, words) in [
        (("float value; ", ""), "padding before reserved"),
        (("} nh_event", "float delay; } nh_event"), "padding at its end"),
        (("int32_t nh_take", "typedef struct Cone Cone; int32_t nh_take"), "`Cone` without its prefix"),
    ] {
        assert!(rewritten("", &header(&[change])).unwrap_err().to_string().contains(words));
    }
}
