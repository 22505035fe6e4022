//! One buffer, which JavaScript fills between `reserve` and `run`, and reads after `answer`.

#![expect(unsafe_code, reason = "exports need fixed names, and the module holds no others")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Allocates the buffer for a head and the body that follows it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Runs the call in the buffer, replaces it with the answer, and returns the answer's length.
#[unsafe(no_mangle)]
extern "C" fn run(head_length: usize) -> usize {
    crate::imports::install();
    let request = BUFFER.take();
    let (head, body) = request.split_at(head_length);
    BUFFER.set(crate::call(head, body).into_bytes());
    BUFFER.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn answer() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
