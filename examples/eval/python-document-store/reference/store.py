class Store:
    def __init__(self):
        self.documents, self.counts = {}, {}

    def etag(self, key):
        return f'"{self.counts[key]}"'

    def put(self, key, document):
        self.documents[key] = document
        self.counts[key] = self.counts.get(key, 0) + 1

    def delete(self, key):
        del self.documents[key]
