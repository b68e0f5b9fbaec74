// Signals as members of a class. A component or an effect that reads one runs again when it changes.
import { computed, signal, type Signal } from "@preact/signals";
import { memoized } from "../../engine/base";

/** Keeps the field in a signal. Its value is replaced, and never changed in place. */
export function tracked<This, Value>(
  field: ClassAccessorDecoratorTarget<This, Value>,
): ClassAccessorDecoratorResult<This, Value> {
  const signalOf = (owner: This): Signal<Value> => field.get.call(owner) as Signal<Value>;
  return {
    init: (value) => signal(value) as Value,
    get() {
      return signalOf(this).value;
    },
    set(value) {
      signalOf(this).value = value;
    },
  };
}

/** Works the getter out only when what it reads has changed. Its readers run again only if the result has. */
export function derived<This extends object, Value>(getter: (this: This) => Value): (this: This) => Value {
  const resultOf = memoized((owner: This) => computed(() => getter.call(owner)));
  return function () {
    return resultOf(this).value;
  };
}
