package snapshot

// Survey is Contents for a caller that can do with Partial objects. Once
// Everything has been asked for, as in a scan, it asks for nothing more.
// listed is true when every served kind was read; unlike Contents, it passes
// over groups whose discovery failed.
func (s *Snapshot) Survey(namespace string) (objects []*Object, listed bool) {
	c := s.survey(namespace)
	if c.complete || !s.api.Complete || len(s.api.Broken) == 0 {
		return c.objects, c.complete
	}
	for kind, resource := range s.api.Resources {
		if kind == Event || (namespace != "" && !resource.Namespaced) {
			continue
		}
		if _, _, covered := s.answer(s.query(kind, namespace, true)); !covered {
			return c.objects, false
		}
	}
	return c.objects, true
}

// Owned returns the objects in the Survey of owner's namespace that name it as an owner.
func (s *Snapshot) Owned(owner *Object) []*Object {
	return s.survey(owner.Namespace).ownedBy(owner.UID)
}

// Scanned reports whether Everything has been asked for.
func (s *Snapshot) Scanned() bool { return s.contents[contentsKey{metadataOnly: true}] != nil }

func (s *Snapshot) survey(namespace string) *contents {
	if namespace == "" || !s.Scanned() {
		return s.gather(contentsKey{namespace: namespace, metadataOnly: namespace == ""})
	}
	key := contentsKey{namespace: namespace, metadataOnly: true}
	if s.contents[key] == nil {
		all := s.contents[contentsKey{metadataOnly: true}]
		s.contents[key] = &contents{objects: in(all.objects, namespace, ""), complete: all.complete}
	}
	return s.contents[key]
}
