package v1alpha1

// Identifier is a field by which what an object stood for can be found once the object has gone, such as an ARN.
type Identifier struct {
	Field string `json:"field"`
	Value string `json:"value"`
}

// IdentifiedRelease is a recorded release that may have left something, with the fields to find that by.
type IdentifiedRelease struct {
	Target      Ref          `json:"target"`
	Record      string       `json:"record"`
	Object      Ref          `json:"object"`
	Finalizer   string       `json:"finalizer"`
	Identifiers []Identifier `json:"identifiers"`
}
