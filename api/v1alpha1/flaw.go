package v1alpha1

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	kjson "sigs.k8s.io/json"
)

// Flaw says why a stored object cannot be taken at its word. It is found while decoding, and never stored.
// Decoding notes a flaw instead of failing, because one failure would end the list or the watch of all the others.
type Flaw struct {
	// Damaged is true if the object does not decode. Otherwise it holds something that this release does not know.
	Damaged bool
	// InStatus is true if a policy's status is what does not decode.
	InStatus bool
	// Where names the object or its file, if there is just one. What is the error, or the unknown thing.
	Where, What string
	// Text is a damaged record as it is stored, in lower case. It shows what the record mentions.
	Text string
}

// Err describes a record's flaw. It returns nil for a nil Flaw.
func (f *Flaw) Err() error {
	switch {
	case f == nil:
		return nil
	case f.Where == "":
		return errors.New(f.What)
	case f.Damaged:
		return fmt.Errorf("%s is not a readable record: %s; repair it or move it away", f.Where, f.What)
	default:
		return fmt.Errorf("%s has %s, which this release does not know, so it is left alone; upgrade teardown", f.Where, f.What)
	}
}

// UnmarshalJSON never fails. Of a damaged record it keeps what says whose it is, and when it counted against a budget.
func (r *TeardownRecord) UnmarshalJSON(data []byte) error {
	type plain TeardownRecord
	*r = TeardownRecord{}
	flaw := decode(data, (*plain)(r), "metadata.")
	switch {
	case flaw != nil && flaw.Damaged:
		*r = TeardownRecord{TypeMeta: TypeOf("TeardownRecord")}
		flaw.Text = strings.ToLower(string(data))
		salvage(data, map[string]any{
			"metadata": &r.ObjectMeta, "spec.target": &r.Spec.Target, "spec.targetLabels": &r.Spec.TargetLabels, "spec.site": &r.Spec.Site,
			"spec.server": &r.Spec.Server, "spec.clusterID": &r.Spec.ClusterID, "status.lastActedAt": &r.Status.LastActedAt,
		})
	case flaw == nil:
		if value := r.unknownValue(); value != "" {
			flaw = &Flaw{What: value}
		}
	}
	if flaw != nil {
		flaw.Where = "teardownrecord/" + r.Name
	}
	r.Flaw = flaw
	return nil
}

// UnmarshalJSON never fails. Of a flawed policy's spec it keeps only the selectors, so that it allows nothing.
func (p *TeardownPolicy) UnmarshalJSON(data []byte) error {
	type plain TeardownPolicy
	*p = TeardownPolicy{}
	flaw := decode(data, (*plain)(p), "metadata.", "status.")
	if flaw == nil {
		return nil
	}
	*p = TeardownPolicy{TypeMeta: TypeOf("TeardownPolicy"), Flaw: flaw}
	salvage(data, map[string]any{"metadata": &p.ObjectMeta, "spec.selector": &p.Spec.Selector, "spec.namespaceSelector": &p.Spec.NamespaceSelector})
	flaw.Where, flaw.InStatus = "teardownpolicy/"+p.Name, !salvage(data, map[string]any{"status": &p.Status})
	return nil
}

// decode returns the flaw of data, or nil. An unknown field below one of the harmless paths is none.
func decode(data []byte, into any, harmless ...string) *Flaw {
	unknown, err := kjson.UnmarshalStrict(data, into, kjson.DisallowUnknownFields)
	if err != nil {
		return &Flaw{Damaged: true, What: err.Error()}
	}
	for _, err := range unknown {
		var field kjson.FieldError
		if errors.As(err, &field) && !hasAnyPrefix(field.FieldPath(), harmless) {
			return &Flaw{What: fmt.Sprintf("the field %q", field.FieldPath())}
		}
	}
	return nil
}

func hasAnyPrefix(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// salvage decodes fields one by one, also from text that is cut short. It reports whether each that is there decoded.
func salvage(data []byte, fields map[string]any) (whole bool) {
	whole = true
	for path, into := range fields {
		if field := gjson.GetBytes(data, path); field.Exists() {
			whole = kjson.UnmarshalCaseSensitivePreserveInts([]byte(field.Raw), into) == nil && whole
		}
	}
	return whole
}
