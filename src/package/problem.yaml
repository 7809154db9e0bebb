name: {name}
uuid: {uuid}
source: slide2048, with the rules of BOJ {number}
# These files are under MIT or Apache-2.0, like slide2048. The format has no word for either.
license: educational
rights_owner: The slide2048 contributors
limits:
  memory: {memory}
