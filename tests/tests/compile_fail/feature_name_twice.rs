isa_core::features! {
    static FEATURES;

    MUL = "m";
    MEMORY = "m";
}

fn main() {}
