/**
 * The kernel's WebAssembly, callable from Python under Pyodide.
 *
 * The module has a memory of its own: its constants in the first page, its stack in the second, and
 * then the arrays of one call, which are copied in before it and out after it.
 */

const PAGE = 65536;
const STACK_TOP = 2 * PAGE;
const ALIGNMENT = 16;

/**
 * @typedef {{data: Uint8Array, itemsize: number, release(): void}} PythonBuffer
 * @typedef {{getBuffer(type: "u8"): PythonBuffer}} PythonArray Pyodide's proxy, which it destroys after the call.
 * @typedef {(name: string, ...given: (number | bigint | PythonArray)[]) => bigint} Call
 */

/**
 * @param {BufferSource} bytes From `fournests.compiled.webassembly.module_bytes`.
 * @returns {Promise<Call>} For `fournests.compiled.use_webassembly`.
 */
export async function loadKernel(bytes) {
  // One page at first, so that a module whose constants would reach the stack is refused.
  const memory = new WebAssembly.Memory({ initial: 1 });
  const stackPointer = new WebAssembly.Global({ value: "i32", mutable: true }, STACK_TOP);
  const env = { __linear_memory: memory, __stack_pointer: stackPointer, exp: Math.exp };
  const { instance } = await WebAssembly.instantiate(bytes, { env });

  /** @param {number} size */
  function bytesUpTo(size) {
    const missing = size - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
    return new Uint8Array(memory.buffer);
  }

  return (name, ...given) => {
    const entry = instance.exports[name];
    if (typeof entry !== "function") throw new Error(`The kernel exports no ${name}.`);
    /** @type {{buffer: PythonBuffer, address: number}[]} */
    const arrays = [];
    try {
      let end = STACK_TOP;
      const values = given.flatMap((value) => {
        if (typeof value === "number" || typeof value === "bigint") return [BigInt(value)];
        const buffer = value.getBuffer("u8");
        const address = end;
        arrays.push({ buffer, address });
        end += Math.ceil(buffer.data.length / ALIGNMENT) * ALIGNMENT;
        return [address, BigInt(buffer.data.length / buffer.itemsize)];
      });
      const own = bytesUpTo(end);
      for (const { buffer, address } of arrays) own.set(buffer.data, address);
      stackPointer.value = STACK_TOP; // a trap leaves it wherever it was
      const result = entry(...values);
      for (const { buffer, address } of arrays) {
        buffer.data.set(own.subarray(address, address + buffer.data.length));
      }
      return result;
    } finally {
      for (const { buffer } of arrays) buffer.release();
    }
  };
}
