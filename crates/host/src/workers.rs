//! The bounded queue behind which all solving waits.
