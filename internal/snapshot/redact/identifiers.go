package redact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// The bounds of what is kept of one object.
const (
	mostIdentifiers   = 10
	longestIdentifier = 300
	deepestIdentifier = 4
)

// identifying lists the keys that may leave, in lower case and by rank: what names the thing
// itself, what says where it is, and what names things that it is tied to.
var identifying = [][]string{
	{"id", "arn", "selflink", "providerid", "infraid", "externalid", "externalref", "externalname", "resourceid", "volumehandle"},
	{"region", "zone", "availabilityzone", "location", "datacenter", "project", "projectid", "accountid", "owneraccountid", "subscriptionid", "resourcegroup", "resourcegroupname"},
	{"bucket", "bucketname", "clustername", "releasename", "basedomain", "domainname", "dnsname", "zonename"},
}

// annotationsField starts the name of a field that is an annotation.
const annotationsField = "metadata.annotations["

// ownNames are the places where "name" is that of the thing itself. Elsewhere it can be anything's.
var ownNames = []string{"spec.name", "spec.forProvider.name", "status.atProvider.name"}

// identifyingAnnotations are where operators keep an id or a project.
var identifyingAnnotations = []string{"*/external-name", "*/resource-id", "*/project-id"}

var (
	plainKey = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,62}$`)
	// otherID is a key such as hostedZoneID or instance_id.
	otherID = regexp.MustCompile(`(?:[a-zA-Z0-9](?:ID|Id|ARN|Arn|Identifier)|_id|_arn)$`)
	// sensitive is a kind or a key in which even an id may open a door.
	sensitive = regexp.MustCompile(`(?i)secret|token|passw|passphrase|cred|key|auth|session|client|login|role|licen[cs]e|random`)
	// freeForm is a key whose content the user makes up.
	freeForm = regexp.MustCompile(`(?i)^(?:values|(?:string|user)?data|env|vars|variables|parameters|inputs|outputs|config|manifest|template|tags|labels|annotations|headers)$`)

	// idShape has no room for a login, a query string, an assignment or a sentence.
	idShape = regexp.MustCompile(`^[A-Za-z0-9/][A-Za-z0-9_./:-]*$`)
	// cloudPath starts an id whose form a cloud prescribes.
	cloudPath = regexp.MustCompile(`^(?:arn:|(?:[a-z]+://)?/subscriptions/|projects/|https://[a-z]+\.googleapis\.com/)`)
	// tokenPrefix starts the credentials of well-known services.
	tokenPrefix = regexp.MustCompile(`(?:^|[/:])(?:A[KS]IA[A-Z0-9]{16}|eyJ|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|hv[sb]\.|AIza)`)
	longWord    = regexp.MustCompile(`[A-Za-z0-9]{16,}`)
)

// Identifiers returns the fields by which whatever an object stands for can be found once the object has gone.
// It needs no rule. A field leaves only if its key is listed and its value has the shape of an id.
func Identifiers(o *snapshot.Object) []v1alpha1.Identifier {
	found := identifiers(o)
	for _, id := range found {
		// Reading it by its path tells a capture that it is needed.
		o.Field(id.Field)
	}
	return found
}

// candidate is a field whose key may leave.
type candidate struct {
	v1alpha1.Identifier
	rank int
}

func identifiers(o *snapshot.Object) []v1alpha1.Identifier {
	if o.Kind.Group == "" && (o.Kind == snapshot.Secret || o.Kind.Kind == "ConfigMap") {
		return nil
	}
	var all []candidate
	for key, value := range o.Annotations {
		if Matches(identifyingAnnotations, key) {
			all = append(all, candidate{Identifier: v1alpha1.Identifier{Field: annotationsField + key + "]", Value: value}})
		}
	}
	body := gjson.Parse(o.Body())
	all = slices.Concat(all, candidates(body.Get("status"), route{"status"}), candidates(body.Get("spec"), route{"spec"}))
	// The id of a password or an access key can be the credential itself. Its ARN, or its like in another cloud, never is.
	// Terraform's random provider has kinds as plain as String, whose id is the value that was drawn.
	guarded := sensitive.MatchString(o.Kind.Kind) || strings.Contains(o.Kind.Group, "random")
	all = slices.DeleteFunc(all, func(c candidate) bool {
		return !looksLikeID(c.Identifier) || (guarded && !cloudPath.MatchString(c.Value))
	})
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(a.rank-b.rank, cmp.Compare(b.Field, a.Field)) })
	all = lo.UniqBy(all, func(c candidate) string { return c.Value })
	var kept []v1alpha1.Identifier
	for _, c := range all[:min(len(all), mostIdentifiers)] {
		kept = append(kept, c.Identifier)
	}
	return kept
}

// candidates passes over lists, which hold a thing's parts and have no bound.
func candidates(object gjson.Result, at route) (all []candidate) {
	if !object.IsObject() || len(at) > deepestIdentifier {
		return nil
	}
	for key, value := range object.ForEach {
		if !plainKey.MatchString(key.Str) || sensitive.MatchString(key.Str) || freeForm.MatchString(key.Str) {
			continue
		}
		path := append(slices.Clip(at), key.Str)
		if value.Type != gjson.String && value.Type != gjson.Number {
			all = append(all, candidates(value, path)...)
		} else if rank, listed := rankOf(path); listed {
			all = append(all, candidate{v1alpha1.Identifier{Field: strings.Join(path, "."), Value: value.String()}, rank})
		}
	}
	return all
}

func rankOf(path route) (rank int, listed bool) {
	key := path[len(path)-1]
	if slices.Contains(ownNames, strings.Join(path, ".")) {
		return 0, true
	}
	rank = slices.IndexFunc(identifying, func(keys []string) bool { return slices.Contains(keys, strings.ToLower(key)) })
	return lo.Ternary(rank >= 0, rank, len(identifying)), rank >= 0 || otherID.MatchString(key)
}

// looksLikeID errs on the side of keeping too little.
func looksLikeID(id v1alpha1.Identifier) bool {
	value := id.Value
	switch {
	case len(value) > longestIdentifier, !idShape.MatchString(value), tokenPrefix.MatchString(value):
		return false
	case cloudPath.MatchString(value):
		return true
	case strings.Contains(value, ":") && !strings.HasSuffix(id.Field, ".providerID"):
		// A user and a password have this shape, and so has a URL whose path is a token.
		return false
	}
	// Clouds write random ids in one case, and in at most 32 characters.
	return !slices.ContainsFunc(longWord.FindAllString(value, -1), func(word string) bool {
		return len(word) > 32 || (word != strings.ToLower(word) && word != strings.ToUpper(word))
	})
}
