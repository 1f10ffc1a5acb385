#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    nearhand_fuzz::driver::run(input, &mut Default::default());
});
