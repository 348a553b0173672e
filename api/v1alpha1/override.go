package v1alpha1

// OverriddenAnnotation, with the value "true", says that teardown has set AllowDeleteAnnotation, and not a person.
// A run that finds it on a live object knows that an earlier one was killed before its delete.
const OverriddenAnnotation = "teardown.dev/allowed-by-teardown"
