isa_core::properties! {
    const BASE, from(126);

    LOADS;
}

isa_core::properties! {
    const ALL, extends(BASE), from(126);

    STORES;
    STALLS;
}

fn main() {}
