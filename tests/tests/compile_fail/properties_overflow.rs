isa_core::properties! {
    const BASE, from(62);

    LOADS;
}

isa_core::properties! {
    const ALL, extends(BASE), from(62);

    STORES;
    STALLS;
}

fn main() {}
