package dump

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/s2"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// Bodies are most of a dump, and a diagnosis reads few. So each is held compressed until it is read.
// One is too short to compress well alone, but it differs little from the first of its kind, which serves as the dictionary.

// mostDictionaries bounds their memory, at about 100 KiB each.
const mostDictionaries = 500

// packer compresses bodies.
type packer struct {
	dictionaries map[schema.GroupKind]*s2.Dict
	buffer       []byte
}

// packed is a compressed text.
type packed struct {
	// dictionary is nil if there was no room for one, or the text was too short to be one.
	dictionary *s2.Dict
	data       []byte
}

func (p *packer) pack(kind schema.GroupKind, text []byte) packed {
	if p.dictionaries[kind] == nil && len(p.dictionaries) < mostDictionaries {
		p.dictionaries[kind] = s2.MakeDict(bytes.Clone(text[:min(len(text), s2.MaxDictSize)]), nil)
	}
	dictionary := p.dictionaries[kind]
	if dictionary == nil {
		p.buffer = s2.Encode(p.buffer, text)
	} else {
		p.buffer = dictionary.Encode(p.buffer, text)
	}
	return packed{dictionary, bytes.Clone(p.buffer)}
}

func (p packed) text() []byte {
	decode := s2.Decode
	if p.dictionary != nil {
		decode = p.dictionary.Decode
	}
	text, _ := decode(nil, p.data) // what pack wrote can be read
	return text
}

func (p packed) equal(other packed) bool {
	return p.dictionary == other.dictionary && bytes.Equal(p.data, other.data)
}

// lazyBody is a snapshot.LazyBody.
type lazyBody struct {
	packed
	// yaml is nil if the text is JSON.
	yaml *yamlOrigin

	once sync.Once
	json string
}

func (b *lazyBody) Mentions(word string) bool { return bytes.Contains(b.text(), []byte(word)) }

func (b *lazyBody) JSON() string {
	b.once.Do(func() {
		if b.yaml != nil {
			b.json = b.yaml.convert(b.text())
		} else {
			b.json = string(b.text())
		}
	})
	return b.json
}

// compact packs the body of an object whose kind is known, unless it is sure to be read.
func (p *packer) compact(o found) found {
	if o.body != nil || o.Version == "" {
		return o
	}
	if o.Kind == newEvent {
		o.Object = coreEvent(o.Object)
	}
	if !o.Deleting() && !snapshot.MetadataOnly(o.Kind) {
		o.body = &lazyBody{packed: p.pack(o.Kind, []byte(o.Body()))}
		o.Object = o.WithLazyBody(o.body)
	}
	return o
}
