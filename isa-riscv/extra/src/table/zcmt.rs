//! Zcmt: jumps through a table, in the encodings of `c.fsdsp`.

use base::feature::ZCMT;
use base::table::CFsdsp;
use scalar::format::{CTableCall, CTableJump};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCMT, overrides(CFsdsp));

    /// Jumps to an entry of the table.
    #[instruction(name = "cm.jt")]
    pub type CmJt = Row<CTableJump>;

    /// Calls an entry of the table.
    #[instruction(name = "cm.jalt")]
    pub type CmJalt = Row<CTableCall>;
}
