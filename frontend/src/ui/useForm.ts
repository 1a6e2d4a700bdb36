import { useState } from "react";

/** What is being typed in a form. Spread `field(name)` into a control with a value, and `flag(name)` into a Checkbox. */
export function useForm<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);

  function field<Name extends keyof Values>(name: Name) {
    return { value: values[name], onChange: (value: Values[Name]) => setValues((old) => ({ ...old, [name]: value })) };
  }

  function flag<Name extends keyof Values>(name: Name) {
    const { value, onChange } = field(name);
    return { isSelected: value, onChange };
  }

  return { values, field, flag };
}
