package dump

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/internal/snapshot"
)

// redacted returns an object as one line of JSON, without the places where
// people put credentials outside Secrets.
func redacted(o *snapshot.Object) ([]byte, error) {
	var body strings.Builder
	redact(&body, gjson.Parse(o.Body()), "")
	return json.Marshal(o.WithBody(body.String()))
}

// redact copies a value, blanking literal environment values at any depth and
// emptying the Secrets that other objects embed, as a ManifestWork does.
func redact(out *strings.Builder, value gjson.Result, under string) {
	isObject := value.IsObject()
	if !isObject && !value.IsArray() {
		out.WriteString(value.Raw)
		return
	}
	secret := isObject && value.Get("kind").Str == snapshot.Secret.Kind
	brackets := "[]"
	if isObject {
		brackets = "{}"
	}
	out.WriteByte(brackets[0])
	separator := ""
	value.ForEach(func(key, child gjson.Result) bool {
		if isDropped(key.Str, under, secret) {
			return true
		}
		out.WriteString(separator)
		separator = ","
		if !isObject {
			redact(out, child, under)
			return true
		}
		out.WriteString(key.Raw + ":")
		switch {
		case under == "env" && key.Str == "value":
			out.WriteString(`""`)
		case secret && key.Str == "metadata":
			redact(out, child, secretMetadata)
		default:
			redact(out, child, key.Str)
		}
		return true
	})
	out.WriteByte(brackets[1])
}

const secretMetadata = "a Secret's metadata"

func isDropped(key, under string, inSecret bool) bool {
	switch key {
	case "data", "stringData":
		return inSecret
	case "annotations":
		return under == secretMetadata
	default:
		return key == "kubectl.kubernetes.io/last-applied-configuration"
	}
}
